//go:build !windows

package store

import "os"

const folderSyncFlags = os.O_RDONLY
