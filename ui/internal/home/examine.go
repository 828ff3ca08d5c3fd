package home

import (
	"errors"
	"fmt"
	"os"
	"strings"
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

// CheckSettings explains the first few mistakes in the settings' file, and says what the game does about
// them. Both are empty if there are none.
func (f Folder) CheckSettings() (explanation, consequence string) {
	_, faults := f.readSettings()
	if faults == nil {
		return "", ""
	}
	var named []string
	for _, fault := range faults[:min(len(faults), mostNamed)] {
		named = append(named, fault.Error())
	}
	if len(faults) > mostNamed {
		named = append(named, fmt.Sprintf("%d more", len(faults)-mostNamed))
	}
	return strings.Join(named, ". Also, "), faults.consequence()
}
