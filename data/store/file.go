package store

import (
	"bytes"
	"crypto/rand"
	"io"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/natefinch/atomic"
)

// Read takes one file as it is, such as one to import. It changes nothing.
func (f Format[T]) Read(path string) (value T, err error) {
	file, err := os.Open(path)
	if err != nil {
		return value, err
	}
	defer file.Close()
	text, err := io.ReadAll(io.LimitReader(file, int64(f.Largest)+1))
	if err != nil {
		return value, err
	}
	return f.Decode(text)
}

// Write replaces one file, whatever it held, whole or not at all. Only its owner can read a new one.
func (f Format[T]) Write(path string, value T) error {
	text, err := f.Encode(value)
	if err != nil {
		return err
	}
	return replace(path, text)
}

// replace syncs a temporary file, and then renames it.
func replace(path string, text []byte) error { return atomic.WriteFile(path, bytes.NewReader(text)) }

// AsideName is a name for keeping a file or folder that is in the way. No other has it.
func AsideName(path, why string) string {
	return path + "." + why + "-" + time.Now().Format("2006-01-02") + "-" + strings.ToLower(rand.Text()[:6])
}

// Sweep removes the temporary files that a kill has left beside a file and its backup. Only the
// one who saves the file may call it.
func Sweep(path string) {
	folder, name := filepath.Split(path)
	entries, _ := os.ReadDir(filepath.Clean(folder)) // what stays does no harm
	for _, entry := range entries {
		stem := strings.TrimRight(entry.Name(), "0123456789")
		if stem != entry.Name() && (stem == name || stem == name+backupSuffix) {
			os.Remove(filepath.Join(folder, entry.Name()))
		}
	}
}
