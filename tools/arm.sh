# shellcheck shell=bash disable=SC2154 # root is ./dev's
# Builds Talus for 64-bit Arm, and tests it under qemu, for ./dev.

# qemu has no model that would trip over these.
forbid_crypto_instructions() {
  local code
  code=$(aarch64-linux-gnu-objdump --disassemble --no-show-raw-insn --no-addresses "$1")
  ! grep -E -m 5 '^\s+(aes|sha[0-9]|pmull)' <<<"$code" >&2 || fail "$1 needs a processor with AES: see the lines above"
}

# test_on_arm [--short | OPTION...]: the options go to ctest, and then nothing else is run.
test_on_arm() {
  set_up arm run test arm
  provide_sources "$root/build/sources" sources cross-sources
  configure arm
  export QEMU_CPU=${QEMU_CPU:-cortex-a72} # the Raspberry Pi 4's
  cd "$root" || return
  if [[ $* == --short ]]; then
    build arm --target arm_tests
    TALUS_TEST_ROUNDS=0.05 ctest --preset arm --parallel "$(nproc)" --label-regex '^arm$' \
      --tests-regex 'Pinned|EveryPath|EveryTarget|PlainProcessor'
    forbid_crypto_instructions build/arm/tests/arm/arm_tests
    return
  fi
  build arm --target arm_tests samples_tests threads_tests talus
  ctest --preset arm --parallel "$(nproc)" "$@"
  [[ $# -eq 0 ]] || return 0
  forbid_crypto_instructions build/arm/talus
  provide_native_talus
  python3 -B tests/arm/hashes_test.py "$TALUS" qemu-aarch64 -L /usr/aarch64-linux-gnu build/arm/talus
}
