<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="sheet" tilewidth="8" tileheight="8" spacing="1" margin="1" tilecount="4" columns="2">
 <image source="sheet.png" trans="ff00ff" width="19" height="19"/>
 <tile id="1" type="Coin">
  <properties>
   <property name="worth" type="int" value="5"/>
   <property name="shiny" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="2">
  <animation>
   <frame tileid="2" duration="100"/>
   <frame tileid="3" duration="300"/>
  </animation>
 </tile>
</tileset>
