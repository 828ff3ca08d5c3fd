package sound

import (
	"errors"

	"golang.org/x/sys/windows"
)

var waveOutGetNumDevs = windows.NewLazySystemDLL("winmm.dll").NewProc("waveOutGetNumDevs")

// checkDeviceExists is needed because with no device, oto reports success on Windows and plays to nowhere for good.
func checkDeviceExists() error {
	if waveOutGetNumDevs.Find() != nil {
		return nil
	}
	if count, _, _ := waveOutGetNumDevs.Call(); uint32(count) == 0 {
		return errors.New("no playback device is connected")
	}
	return nil
}
