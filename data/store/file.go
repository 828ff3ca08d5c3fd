package store

import (
	"crypto/rand"
	"errors"
	"io"
	"io/fs"
	"os"
	"strings"
	"time"
)

// Read takes one file as it is, such as one to import. It changes nothing.
func (f Format[T]) Read(path string) (value T, err error) {
	file, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		// A link to a drive that is not connected is not a file that was deleted.
		if _, err := FollowLinks(path); err != nil {
			return value, ErrBrokenLink
		}
	}
	if err != nil {
		return value, err
	}
	defer file.Close()
	text, err := io.ReadAll(io.LimitReader(file, int64(f.MaxSize)+1))
	if err != nil {
		return value, err
	}
	return f.Decode(text)
}

// Write replaces one file, whatever it held, as WriteFile does.
func (f Format[T]) Write(path string, value T) error {
	text, err := f.Encode(value)
	if err != nil {
		return err
	}
	return WriteFile(path, text)
}

// UniqueAsidePath is a name for keeping a file or folder that is in the way. No other has it.
func UniqueAsidePath(path, why string) string {
	return path + "." + why + "-" + time.Now().Format("2006-01-02") + "-" + strings.ToLower(rand.Text()[:6])
}
