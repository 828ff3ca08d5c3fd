package store

import (
	"os"

	"golang.org/x/sys/windows"
)

// Windows flushes only what is open for writing, and opens a folder so only with backup semantics.
const folderSyncFlags = os.O_WRONLY | windows.O_FILE_FLAG_BACKUP_SEMANTICS
