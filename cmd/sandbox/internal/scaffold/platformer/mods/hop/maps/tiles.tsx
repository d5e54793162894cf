<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="tiles" tilewidth="16" tileheight="16" tilecount="10" columns="10">
 <image source="../art/tiles.png" width="160" height="16"/>
 <tile id="4">
  <properties>
   <property name="one_way" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="8">
  <animation>
   <frame tileid="8" duration="250"/>
   <frame tileid="9" duration="250"/>
  </animation>
 </tile>
</tileset>
