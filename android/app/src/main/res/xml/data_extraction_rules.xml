<?xml version="1.0" encoding="utf-8"?>
<!-- From Android 12. The saves go to a new phone, and to a backup that is end-to-end encrypted. -->
<data-extraction-rules>
    <cloud-backup disableIfNoEncryptionCapabilities="true">
        <include domain="file" path="saves" />
    </cloud-backup>
    <device-transfer>
        <include domain="file" path="saves" />
    </device-transfer>
</data-extraction-rules>
