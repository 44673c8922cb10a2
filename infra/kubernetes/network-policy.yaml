# Analyzers and signers reach DNS and the two stores, and nothing else. The stores are taken to be pods of this
# namespace with the label `store`; for managed ones, put an ipBlock in place of that selector.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: no-route-out
spec:
  podSelector:
    matchExpressions:
      - { key: service, operator: In, values: [analyzer, signer] }
  policyTypes: [Egress]
  egress:
    - to:
        - podSelector:
            matchExpressions:
              - { key: store, operator: In, values: [postgres, redis] }
      ports:
        - { port: 5432 }
        - { port: 6379 }
    - to:
        - namespaceSelector:
            matchLabels: { kubernetes.io/metadata.name: kube-system }
          podSelector:
            matchLabels: { k8s-app: kube-dns }
      ports:
        - { port: 53, protocol: UDP }
        - { port: 53, protocol: TCP }
