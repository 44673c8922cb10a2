# kubectl apply -k infra/kubernetes, after the steps in docs/operations.md.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: cupel
resources:
  - gateway.yaml
  - gate.yaml
  - fetcher.yaml
  - analyzer.yaml
  - signer.yaml
  - advisory-sync.yaml
  - network-policy.yaml
images:
  - { name: cupel, newName: registry.example.com/cupel, newTag: "0.2.0" }
configMapGenerator:
  - name: cupel
    literals:
      - CUPEL_BASE_URL=https://cupel.example.com
      - CUPEL_GATE_URL=https://gate.example.com
      - CUPEL_TRUST_PROXY=1
  # Its name stays, so a new waiver reaches the gates without a restart.
  - name: gate-policy
    files: [gate-policy/cupel.yaml]
    options: { disableNameSuffixHash: true }
patches:
  - path: hardening.yaml
    target: { kind: Deployment }
