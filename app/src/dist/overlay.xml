<?xml version="1.0" encoding="UTF-8"?>
<!-- What is copied over the app that jpackage made. Its launcher for Linux first asks the package manager about itself,
     which takes longer than a command, so a script replaces it. -->
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>overlay</id>
  <formats>
    <format>dir</format>
  </formats>
  <includeBaseDirectory>false</includeBaseDirectory>
  <fileSets>
    <fileSet>
      <directory>src/dist/${dist.system}</directory>
      <outputDirectory/>
      <fileMode>0755</fileMode>
    </fileSet>
    <fileSet>
      <directory>..</directory>
      <outputDirectory/>
      <includes>
        <include>README.md</include>
        <include>sample-data/**</include>
        <include>docs/*.*</include>
        <include>docs/images/*.png</include>
      </includes>
    </fileSet>
  </fileSets>
</assembly>
