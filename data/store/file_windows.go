package store

import (
	"os"

	"golang.org/x/sys/windows"
)

// Windows only flushes a handle that is open for writing, and needs the backup-semantics flag to open a folder.
const folderSyncFlags = os.O_WRONLY | windows.O_FILE_FLAG_BACKUP_SEMANTICS
