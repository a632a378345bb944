appId: app.winnow.desktop
productName: Winnow
artifactName: Winnow-${version}-${os}-${arch}.${ext}
icon: electron/shell/icon/icon.png

directories:
  output: release

# Everything is bundled into dist/, except ONNX Runtime, which comes prebuilt for each platform.
# ${platform} is the system that builds, so each system's installers are made on that system.
files:
  - dist/electron/*.cjs
  - dist/electron/*.wasm
  - dist/electron/icon.png
  - dist/renderer/**
  - dist/samples/**
  - '!node_modules/onnxruntime-node/bin/*/!(${platform})/**'
  - '!node_modules/onnxruntime-node/bin/*/*/!(${arch})/**'
asarUnpack:
  - node_modules/onnxruntime-node/bin/**
  - dist/samples/**
npmRebuild: false
publish: null

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false
  resetAdHocDarwinSignature: true

mac:
  # Signed ad hoc, without which Apple silicon starts nothing. Such a signature cannot vouch for ONNX Runtime's library.
  identity: '-'
  hardenedRuntime: false
  category: public.app-category.developer-tools
  target:
    - target: dmg
      arch: [arm64, x64]

win:
  target:
    - target: nsis
      arch: [x64, arm64]

nsis:
  oneClick: false
  buildUniversalInstaller: false
  allowToChangeInstallationDirectory: true

linux:
  category: Development
  executableName: winnow-desktop
  synopsis: Review the maintenance of AI agents' memory
  target:
    - AppImage
    - tar.gz
