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
          <li>Vegas and three-pass games</li>
          <li>Hints that use only the cards you have seen, and a review of each round</li>
          <li>A new look, with your own pictures on the felt and the cards</li>
          <li>Tables typed in from a real pack or another program</li>
          <li>Ten more languages, and keys that work on every keyboard layout</li>
        </ul>
      </description>
    </release>
  </releases>
</component>
