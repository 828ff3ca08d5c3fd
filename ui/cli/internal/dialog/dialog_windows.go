package dialog

import (
	"syscall"

	"golang.org/x/sys/windows"
)

func show(text string) error {
	wide, err := windows.UTF16PtrFromString(text)
	if err != nil {
		return err
	}
	_, err = windows.MessageBox(0, wide, windows.StringToUTF16Ptr(title), windows.MB_ICONERROR|windows.MB_SETFOREGROUND)
	return err
}

func detached() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{CreationFlags: windows.DETACHED_PROCESS}
}
