<?xml version="1.0" encoding="UTF-8"?>
<!-- A glob that no other type has wins whatever the file holds. So an extension that other
     programs use too gets none, and the content decides. -->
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
    <magic>
      <match type="string" offset="0" value="*rmv\x00"/>
    </magic>
  </mime-type>
  <mime-type type="application/x-minesweeper-evf">
    <comment>Metasweeper replay</comment>
    <icon name="io.github.a2644375.Minesweeper"/>
    <glob pattern="*.evfs"/>
    <magic priority="10">
      <!-- Version 4: spare bits, the size, a country code and the top of a time stamp. -->
      <match type="big32" offset="0" value="0x04000000" mask="0xff071f80">
        <match type="string" offset="16" value="@@\0\0" mask="0xe0e0fff0"/>
      </match>
      <!-- Before that, the first character of Metasweeper's name. -->
      <match type="byte" offset="0" value="0" mask="0xfc">
        <match type="string" offset="14:15" value="\xe5\x85\x83"/>
      </match>
    </magic>
  </mime-type>
  <mime-type type="application/x-minesweeper-mvf">
    <comment>Minesweeper Clone replay</comment>
    <icon name="io.github.a2644375.Minesweeper"/>
    <magic priority="10">
      <match type="string" offset="0" value="\x11Minesweeper Clone"/>
      <!-- An early file starts like a standard board, but goes on after the mines. -->
      <match type="big32" offset="0" value="0x0808000a">
        <match type="byte" offset="24" value="0" mask="0xfe"/>
      </match>
      <match type="big32" offset="0" value="0x10100028">
        <match type="byte" offset="84" value="0" mask="0xfe"/>
      </match>
      <match type="big32" offset="0" value="0x1e100063">
        <match type="byte" offset="202" value="0" mask="0xfe"/>
      </match>
    </magic>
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
    <!-- Sides from 4 to 63, fewer than 512 mines, and the first two of them. -->
    <magic priority="2">
      <match type="byte" offset="0" value="0x04" mask="0xfc">
        <match type="string" offset="1" value="\x04\0\0\0\0\0\0" mask="0xfcfe00c0c0c0c0"/>
        <match type="string" offset="1" value="\x08\0\0\0\0\0\0" mask="0xf8fe00c0c0c0c0"/>
        <match type="string" offset="1" value="\x10\0\0\0\0\0\0" mask="0xf0fe00c0c0c0c0"/>
        <match type="string" offset="1" value="\x20\0\0\0\0\0\0" mask="0xe0fe00c0c0c0c0"/>
      </match>
      <match type="byte" offset="0" value="0x08" mask="0xf8">
        <match type="string" offset="1" value="\x04\0\0\0\0\0\0" mask="0xfcfe00c0c0c0c0"/>
        <match type="string" offset="1" value="\x08\0\0\0\0\0\0" mask="0xf8fe00c0c0c0c0"/>
        <match type="string" offset="1" value="\x10\0\0\0\0\0\0" mask="0xf0fe00c0c0c0c0"/>
        <match type="string" offset="1" value="\x20\0\0\0\0\0\0" mask="0xe0fe00c0c0c0c0"/>
      </match>
      <match type="byte" offset="0" value="0x10" mask="0xf0">
        <match type="string" offset="1" value="\x04\0\0\0\0\0\0" mask="0xfcfe00c0c0c0c0"/>
        <match type="string" offset="1" value="\x08\0\0\0\0\0\0" mask="0xf8fe00c0c0c0c0"/>
        <match type="string" offset="1" value="\x10\0\0\0\0\0\0" mask="0xf0fe00c0c0c0c0"/>
        <match type="string" offset="1" value="\x20\0\0\0\0\0\0" mask="0xe0fe00c0c0c0c0"/>
      </match>
      <match type="byte" offset="0" value="0x20" mask="0xe0">
        <match type="string" offset="1" value="\x04\0\0\0\0\0\0" mask="0xfcfe00c0c0c0c0"/>
        <match type="string" offset="1" value="\x08\0\0\0\0\0\0" mask="0xf8fe00c0c0c0c0"/>
        <match type="string" offset="1" value="\x10\0\0\0\0\0\0" mask="0xf0fe00c0c0c0c0"/>
        <match type="string" offset="1" value="\x20\0\0\0\0\0\0" mask="0xe0fe00c0c0c0c0"/>
      </match>
    </magic>
  </mime-type>
  <mime-type type="application/x-minesweeper-position">
    <comment>Minesweeper position</comment>
    <sub-class-of type="text/plain"/>
    <icon name="io.github.a2644375.Minesweeper"/>
    <magic>
      <match type="string" offset="0" value="# MINESWEEPER-BOARD"/>
    </magic>
    <!-- A first line like 30x16x99. The masks make each 0 stand for any digit. -->
    <magic priority="10">
      <match type="string" offset="0" value="0" mask="0xf0">
        <match type="string" offset="4:11" value="0\n" mask="0xf0f8">
          <match type="string" offset="0:2" value="0x0x0" mask="0xf0dff0dff0"/>
          <match type="string" offset="0:2" value="0x00x0" mask="0xf0dff0f0dff0"/>
          <match type="string" offset="0:2" value="0x000x0" mask="0xf0dff0f0f0dff0"/>
          <match type="string" offset="0:2" value="0x0/0" mask="0xf0dff0fff0"/>
          <match type="string" offset="0:2" value="0x00/0" mask="0xf0dff0f0fff0"/>
          <match type="string" offset="0:2" value="0x000/0" mask="0xf0dff0f0f0fff0"/>
        </match>
      </match>
    </magic>
  </mime-type>
</mime-info>
