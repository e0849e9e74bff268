<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.twenty48.twenty48</id>
  <name>twenty48</name>
  <summary>Slide the tiles, merge equal ones, and reach 2048</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT OR Apache-2.0</project_license>
  <description>
    <p>
      The sliding puzzle 2048, on boards from 3×3 to 8×8. Every move is saved and can be undone. An offline
      coach gives hints with reasons, finds where a game was lost, and sets puzzles from your own mistakes.
    </p>
  </description>
  <launchable type="desktop-id">twenty48.desktop</launchable>
  <provides>
    <binary>twenty48</binary>
    <mediatype>application/x-twenty48+json</mediatype>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>touch</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.1.0" date="2026-12-25"/>
  </releases>
</component>
