<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>io.github.a2644375.Minesweeper</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <name>Minesweeper</name>
  <summary>Clear the board without opening a mine</summary>
  <description>
    <p>Each number tells how many mines touch its cell. Work out where the mines are, and open every other cell.</p>
    <ul>
      <li>Boards that logic alone can clear, or guesses that are always fair</li>
      <li>Hints that explain their reasons, and the exact odds of every cell</li>
      <li>Lessons, and drills made from your own mistakes</li>
      <li>Undo, records, statistics, and replays that review your moves</li>
      <li>Opens the replays and boards of other Minesweeper programs</li>
      <li>Play by mouse, keyboard, touch or screen reader</li>
    </ul>
  </description>
  <launchable type="desktop-id">io.github.a2644375.Minesweeper.desktop</launchable>
  <url type="homepage">https://minesweeper.example/</url>
  <translation type="gettext">minesweeper</translation>
  <provides>
    <binary>minesweeper</binary>
    <mediatype>application/x-minesweeper-game</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>touch</control>
  </supports>
  <requires>
    <display_length compare="ge">360</display_length>
  </requires>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="1.2.0" date="2026-12-31"/>
    <release version="1.1.0" date="2026-12-26"/>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
