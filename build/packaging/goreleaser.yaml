# Run by build/release, which first makes the files in build/dist/parts.
version: 2
project_name: altair
dist: build/dist/work
snapshot:
  version_template: "{{ .Env.VERSION }}"

# licences.go lists the same systems, with the same use of cgo.
builds:
  - id: linux
    targets: [linux_amd64]
    env: [CGO_ENABLED=0]
    flags: &flags [-trimpath, -buildvcs=true]
    ldflags: [-s -w]
  - id: macos
    targets: [darwin_amd64, darwin_arm64]
    env: [CGO_ENABLED=0]
    flags: *flags
    ldflags: [-s -w]
  - id: windows
    targets: [windows_amd64]
    env: [CGO_ENABLED=1, CC=x86_64-w64-mingw32-gcc]
    flags: *flags
    ldflags: ["-s -w -H windowsgui -extldflags '-static build/dist/parts/resources.o'"]

universal_binaries:
  - id: macos
    replace: true
    name_template: ALTAIR.app/Contents/MacOS/altair

archives:
  - id: linux
    ids: [linux]
    formats: [tar.gz]
    name_template: altair_{{ .Version }}_linux_amd64
    wrap_in_directory: true
    files:
      - README.md
      - docs
      - { src: build/packaging/altair.desktop, strip_parent: true }
      - { src: build/dist/parts/altair.png, strip_parent: true }
      - { src: build/dist/parts/linux/LICENCES.txt, strip_parent: true }
  - id: macos
    ids: [macos]
    formats: [zip]
    name_template: altair_{{ .Version }}_macos
    files:
      - README.md
      - docs
      - { src: build/dist/parts/Info.plist, dst: ALTAIR.app/Contents, strip_parent: true }
      - { src: build/dist/parts/altair.icns, dst: ALTAIR.app/Contents/Resources, strip_parent: true }
      - { src: build/dist/parts/darwin/LICENCES.txt, dst: ALTAIR.app/Contents/Resources, strip_parent: true }
  - id: windows
    ids: [windows]
    formats: [zip]
    name_template: altair_{{ .Version }}_windows_amd64
    files:
      - README.md
      - docs
      - { src: build/dist/parts/windows/LICENCES.txt, strip_parent: true }

nfpms:
  - ids: [linux]
    formats: [deb]
    file_name_template: "{{ .ConventionalFileName }}"
    section: games
    priority: optional
    maintainer: The ALTAIR authors <altair@example.org>
    license: MIT
    description: |-
      co-op survivors game
      Last twenty minutes against the horde, alone or with up to three friends.
      One hosts, the others join with an invite code, and anyone can drop in.
    # The window loads its libraries as it opens, so no tool can find them in the executable.
    dependencies: [libc6, ca-certificates, libgl1, libgl1-mesa-dri, libx11-6, libxcursor1, libxi6, libxinerama1, libxrandr2]
    recommends: [libasound2, xclip | xsel | wl-clipboard, zenity | kdialog | x11-utils]
    contents:
      - { src: build/packaging/altair.desktop, dst: /usr/share/applications/altair.desktop }
      - { src: build/dist/parts/altair.png, dst: /usr/share/icons/hicolor/256x256/apps/altair.png }
      - { src: build/dist/parts/linux/LICENCES.txt, dst: /usr/share/doc/altair/copyright }
      - { src: README.md, dst: /usr/share/doc/altair/README.md }
      - { src: docs, dst: /usr/share/doc/altair/docs, type: tree }

checksum:
  name_template: checksums.txt
