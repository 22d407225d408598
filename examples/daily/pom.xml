<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.github.snakeengine</groupId>
    <artifactId>snake-examples</artifactId>
    <version>0.3.0</version>
  </parent>

  <artifactId>daily</artifactId>
  <name>Example: daily</name>
  <description>A daily challenge to play on a phone, whose server verifies each score by replaying it.</description>

  <dependencies>
    <dependency>
      <groupId>io.github.snakeengine</groupId>
      <artifactId>snake-core</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>io.github.snakeengine</groupId>
      <artifactId>daily-engine</artifactId>
      <version>${project.version}</version>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>io.github.snakeengine</groupId>
      <artifactId>names</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>io.github.snakeengine</groupId>
      <artifactId>proxy</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>io.netty</groupId>
      <artifactId>netty-codec-http</artifactId>
      <version>4.2.21.Final</version>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
      <version>4.7.7</version>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
      <version>2.23.0</version>
    </dependency>
    <dependency>
      <groupId>org.xerial</groupId>
      <artifactId>sqlite-jdbc</artifactId>
      <version>3.54.1.0</version>
    </dependency>
    <dependency>
      <groupId>com.samskivert</groupId>
      <artifactId>jmustache</artifactId>
      <version>1.16</version>
    </dependency>
    <!-- The tests play against this server with the bot and the terminal example. -->
    <dependency>
      <groupId>io.github.snakeengine</groupId>
      <artifactId>terminal</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>io.github.snakeengine</groupId>
      <artifactId>testing</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
