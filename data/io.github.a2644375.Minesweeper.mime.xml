<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-minesweeper-game">
    <comment>Minesweeper saved game</comment>
    <sub-class-of type="text/plain"/>
    <icon name="io.github.a2644375.Minesweeper"/>
    <glob pattern="*.minesweeper"/>
    <magic>
      <match type="string" offset="0" value="# Minesweeper saved game"/>
    </magic>
  </mime-type>
  <mime-type type="application/x-minesweeper-avf">
    <comment>Minesweeper Arbiter replay</comment>
    <icon name="io.github.a2644375.Minesweeper"/>
    <!-- AVI video has this extension too. At equal weights the content decides: Arbiter's
         version from 48 to 55, then a level from 3 to 6 and a small number. -->
    <glob pattern="*.avf"/>
    <magic priority="10">
      <match type="byte" offset="0" value="0x30" mask="0xf8">
        <match type="big16" offset="5" value="0x0300" mask="0xffe0"/>
        <match type="big16" offset="5" value="0x0400" mask="0xfee0"/>
        <match type="big16" offset="5" value="0x0600" mask="0xff80"/>
      </match>
    </magic>
  </mime-type>
  <mime-type type="application/x-minesweeper-rmv">
    <comment>Viennasweeper replay</comment>
    <icon name="io.github.a2644375.Minesweeper"/>
    <glob pattern="*.rmv"/>
    <magic>
      <match type="string" offset="0" value="*rmv\x00"/>
    </magic>
  </mime-type>
  <mime-type type="application/x-minesweeper-evf">
    <comment>Metasweeper replay</comment>
    <icon name="io.github.a2644375.Minesweeper"/>
    <glob pattern="*.evf"/>
  </mime-type>
  <mime-type type="application/x-minesweeper-mvf">
    <comment>Minesweeper Clone replay</comment>
    <icon name="io.github.a2644375.Minesweeper"/>
    <glob pattern="*.mvf"/>
  </mime-type>
  <mime-type type="application/x-minesweeper-rawvf">
    <comment>Minesweeper replay as text</comment>
    <sub-class-of type="text/plain"/>
    <icon name="io.github.a2644375.Minesweeper"/>
    <glob pattern="*.rawvf"/>
    <magic>
      <match type="string" offset="0" value="RawVF_Version:"/>
    </magic>
  </mime-type>
  <mime-type type="application/x-minesweeper-board">
    <comment>Minesweeper board</comment>
    <icon name="io.github.a2644375.Minesweeper"/>
    <!-- Other programs use these extensions too, and win if they register them. -->
    <glob pattern="*.mbf" weight="30"/>
    <glob pattern="*.abf" weight="30"/>
  </mime-type>
  <mime-type type="application/x-minesweeper-position">
    <comment>Minesweeper position</comment>
    <sub-class-of type="text/plain"/>
    <icon name="io.github.a2644375.Minesweeper"/>
    <glob pattern="*.mine" weight="30"/>
  </mime-type>
</mime-info>
