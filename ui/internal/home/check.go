package home

import (
	"errors"
	"fmt"
	"os"
	"strings"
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

// CheckSettings explains the first few mistakes in the settings' file, and says what the game does about
// them. Both are empty if there are none.
func (f Folder) CheckSettings() (explanation, consequence string) {
	_, errs := f.readSettings()
	if errs == nil {
		return "", ""
	}
	var named []string
	for _, settingErr := range errs[:min(len(errs), maxListedErrors)] {
		named = append(named, settingErr.Error())
	}
	if len(errs) > maxListedErrors {
		named = append(named, fmt.Sprintf("%d more", len(errs)-maxListedErrors))
	}
	return strings.Join(named, ". Also, "), errs.consequenceText()
}
