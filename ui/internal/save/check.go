package save

import (
	"errors"
	"os"
)

// CheckWritable makes the folder if need be, and writes and removes a file in it.
func (f Folder) CheckWritable() error {
	if err := os.MkdirAll(string(f), 0o700); err != nil {
		return err
	}
	file, err := os.CreateTemp(string(f), "doctor")
	if err != nil {
		return err
	}
	_, err = file.WriteString("A full disk may still take an empty file.")
	return errors.Join(err, file.Close(), os.Remove(file.Name()))
}
