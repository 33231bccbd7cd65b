<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/a2644375/Minesweeper">
    <file>style.css</file>
  </gresource>
</gresources>
