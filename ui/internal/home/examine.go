package home

import (
	"errors"
	"os"
)

// TryWriting makes the folder if need be, and writes and removes a file in it.
func (f Folder) TryWriting() error {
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

// CheckSettings names what is ignored in the settings' file, if anything is.
func (f Folder) CheckSettings() error {
	if _, faults := f.readSettings(); faults != nil {
		return faults
	}
	return nil
}
