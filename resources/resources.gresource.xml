<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/a2644375/Minesweeper">
    <file>style.css</file>
  </gresource>
  <gresource prefix="/io/github/a2644375/Minesweeper/icons">
    <file alias="scalable/apps/io.github.a2644375.Minesweeper.svg">io.github.a2644375.Minesweeper.svg</file>
    <file alias="scalable/apps/io.github.a2644375.Minesweeper-symbolic.svg">io.github.a2644375.Minesweeper-symbolic.svg</file>
  </gresource>
</gresources>
