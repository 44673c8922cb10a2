import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { type Hex, parseAbi } from "viem";

/** As much of USDC as x402 uses: EIP-3009, with USDC's events and revert texts. Anyone may mint. */
const SOURCE = `
// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.24;

contract TestDollar {
  string public constant name = "USDC";
  string public constant version = "2";
  mapping(address => uint256) public balanceOf;
  mapping(address => mapping(bytes32 => bool)) public authorizationState;

  event Transfer(address indexed from, address indexed to, uint256 value);
  event AuthorizationUsed(address indexed authorizer, bytes32 indexed nonce);
  event AuthorizationCanceled(address indexed authorizer, bytes32 indexed nonce);

  function mint(address to, uint256 value) external {
    balanceOf[to] += value;
  }

  function burn(address from) external {
    balanceOf[from] = 0;
  }

  function cancel(address from, bytes32 nonce) external {
    authorizationState[from][nonce] = true;
    emit AuthorizationCanceled(from, nonce);
  }

  function transferWithAuthorization(
    address from, address to, uint256 value, uint256 validAfter, uint256 validBefore, bytes32 nonce,
    uint8 v, bytes32 r, bytes32 s
  ) external {
    require(block.timestamp > validAfter, "authorization is not yet valid");
    require(block.timestamp < validBefore, "authorization is expired");
    require(!authorizationState[from][nonce], "authorization is used or canceled");
    bytes32 domain = keccak256(abi.encode(
      keccak256("EIP712Domain(string name,string version,uint256 chainId,address verifyingContract)"),
      keccak256(bytes(name)), keccak256(bytes(version)), block.chainid, address(this)
    ));
    bytes32 message = keccak256(abi.encode(
      keccak256("TransferWithAuthorization(address from,address to,uint256 value,uint256 validAfter,uint256 validBefore,bytes32 nonce)"),
      from, to, value, validAfter, validBefore, nonce
    ));
    require(ecrecover(keccak256(abi.encodePacked(hex"1901", domain, message)), v, r, s) == from, "invalid signature");
    require(balanceOf[from] >= value, "transfer amount exceeds balance");
    authorizationState[from][nonce] = true;
    emit AuthorizationUsed(from, nonce);
    balanceOf[from] -= value;
    balanceOf[to] += value;
    emit Transfer(from, to, value);
  }
}`;

export const TOKEN_ABI = parseAbi([
  "function balanceOf(address owner) view returns (uint256)",
  "function mint(address to, uint256 value)",
  "function burn(address from)",
  "function cancel(address from, bytes32 nonce)",
]);

function compile(): Hex {
  const solc = createRequire(import.meta.url)("solc") as { compile(input: string): string };
  const settings = {
    viaIR: true,
    evmVersion: "cancun",
    outputSelection: { "*": { "*": ["evm.deployedBytecode.object"] } },
  };
  const output = JSON.parse(
    solc.compile(JSON.stringify({ language: "Solidity", sources: { token: { content: SOURCE } }, settings })),
  );
  if (!output.contracts) throw new Error(`The test token did not compile: ${JSON.stringify(output.errors)}`);
  return `0x${output.contracts.token.TestDollar.evm.deployedBytecode.object}`;
}

/** The token's runtime bytecode. Compiling takes seconds, so the result is kept under .cache/. */
export function tokenCode(): Hex {
  const digest = createHash("sha256").update(SOURCE).digest("hex").slice(0, 16);
  const file = fileURLToPath(new URL(`../../../.cache/test-token-${digest}.hex`, import.meta.url));
  if (!existsSync(file)) {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(`${file}.${process.pid}`, compile());
    renameSync(`${file}.${process.pid}`, file);
  }
  return readFileSync(file, "utf8") as Hex;
}
