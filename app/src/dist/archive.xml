<?xml version="1.0" encoding="UTF-8"?>
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>archive</id>
  <baseDirectory>dendro</baseDirectory>
  <fileSets>
    <fileSet>
      <directory>${dist.folder}/dendro</directory>
      <outputDirectory/>
    </fileSet>
  </fileSets>
</assembly>
