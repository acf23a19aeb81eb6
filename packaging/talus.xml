<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-talus-world">
    <comment>Talus world</comment>
    <sub-class-of type="application/gzip"/>
    <icon name="talus"/>
    <glob pattern="*.talus"/>
  </mime-type>
</mime-info>
