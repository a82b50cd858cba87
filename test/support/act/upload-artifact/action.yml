name: upload-artifact stand-in
description: Copies a file or a folder to the test's own folder.
inputs:
  name: { description: The artifact's name }
  path: { description: The file }
runs:
  using: composite
  steps:
    - shell: bash
      env:
        NAME: ${{ inputs.name }}
        FILE: ${{ inputs.path }}
      # act gives jobs no check run id, so names repeat.
      run: cp -r "$FILE" "$(mktemp -d "$TEST_ARTIFACTS/$NAME.XXXX")"
