<?xml version="1.0" encoding="utf-8"?>
<!-- Android 11's form of data_extraction_rules.xml. -->
<full-backup-content>
    <include domain="file" path="saves" requireFlags="clientSideEncryption" />
    <include domain="file" path="saves" requireFlags="deviceToDeviceTransfer" />
</full-backup-content>
