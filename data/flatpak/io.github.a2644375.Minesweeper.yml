# Untested: this manifest has not been built. docs/building.md gives the commands.
id: io.github.a2644375.Minesweeper
runtime: org.gnome.Platform
runtime-version: "50"
sdk: org.gnome.Sdk
sdk-extensions:
  - org.freedesktop.Sdk.Extension.rust-stable
command: minesweeper

# A display, sound and no more. Files come through the file chooser's portal.
finish-args:
  - --socket=wayland
  - --socket=fallback-x11
  - --socket=pulseaudio
  - --share=ipc
  - --device=dri

cleanup:
  - /share/man

modules:
  - name: minesweeper
    buildsystem: simple
    build-options:
      append-path: /usr/lib/sdk/rust-stable/bin
      env:
        CARGO_HOME: /run/build/minesweeper/cargo
      # Only the build reaches the network, for the crates of Cargo.lock.
      build-args:
        - --share=network
    build-commands:
      - cargo build --release --locked
      - install -D --target-directory=/app/bin target/release/minesweeper
      - LC_ALL=C MINESWEEPER_PACKAGE_SHARE=/app/share /app/bin/minesweeper install-desktop
    sources:
      - type: dir
        path: ../..
        skip: [.git, target]
