<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>{identifier}</id>
  {texts}
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <developer_name>{authors}</developer_name>
  <description>
    <p>
      Play Klondike solitaire, drawing one card or three, with a million numbered deals. Ask for a
      hint, find out whether the game can still be won, and send a friend a link to the same deal.
      A coach reviews your rounds, and teaches the habits that win.
    </p>
    <p>Every move is saved. The game works offline and has no adverts.</p>
  </description>
  <launchable type="desktop-id">klondike.desktop</launchable>
  <provides>
    <binary>klondike</binary>
    <binary>klondike-solve</binary>
    <mediatype>x-scheme-handler/klondike</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="{version}" date="{date}">
      <description>
        <ul>
          <li>Lessons, puzzles from your own mistakes, and a tutor</li>
          <li>A review that says why a move cost, and your skill over time</li>
          <li>Every attempt is kept, and the games of two machines are merged</li>
          <li>Play by ear, with the Orca screen reader</li>
        </ul>
      </description>
    </release>
  </releases>
</component>
