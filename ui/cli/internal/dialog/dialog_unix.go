//go:build unix

package dialog

import (
	"errors"
	"os/exec"
	"syscall"
)

func show(text string) error {
	for _, program := range [][]string{
		{"osascript", "-e", "on run argv", "-e", `display alert "` + title + `" message (item 1 of argv) as critical`, "-e", "end run"},
		{"zenity", "--error", "--title", title, "--no-markup", "--text"},
		{"kdialog", "--title", title, "--error"},
		{"xmessage", "-title", title, "-center", "-geometry", "520x180", "-xrm", "*message.wrap: word", "-default", "okay"},
	} {
		if err := exec.Command(program[0], append(program[1:], text)...).Run(); !errors.Is(err, exec.ErrNotFound) {
			return err
		}
	}
	return errors.New("none of zenity, kdialog and xmessage is installed")
}

func detached() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setsid: true} }
