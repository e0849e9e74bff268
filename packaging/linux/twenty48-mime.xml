<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-twenty48+json">
    <comment>twenty48 game or backup</comment>
    <sub-class-of type="application/json"/>
    <glob pattern="twenty48-*.json" weight="60"/>
  </mime-type>
</mime-info>
