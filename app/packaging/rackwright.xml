<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-rackplan">
    <comment>Rackwright project</comment>
    <comment xml:lang="zh_CN">Rackwright 工程</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="rackwright"/>
    <glob pattern="*.rackplan"/>
    <!-- SQLite's header, with the application_id "RKWR". The priority is above SQLite's own. -->
    <magic priority="80">
      <match type="string" offset="0" value="SQLite format 3">
        <match type="big32" offset="68" value="0x524B5752"/>
      </match>
    </magic>
  </mime-type>
</mime-info>
