//go:build !linux && cgo

package mic

import (
	"context"
	"encoding/binary"
	"runtime"
	"slices"
	"unsafe"

	"github.com/gen2brain/malgo"
)

// withDevices calls use with the sound system and its capture devices.
func withDevices(use func(malgo.Context, []malgo.DeviceInfo) error) error {
	// Windows ties a context to the thread that made it.
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	system, err := malgo.InitContext(nil, malgo.ContextConfig{}, nil)
	if err != nil {
		return logCause(errNoSoundSystem, err)
	}
	defer system.Free()
	defer func() { _ = system.Uninit() }() // fails only for a nil context
	found, err := system.Devices(malgo.Capture)
	if err != nil {
		return logCause(errNoSoundSystem, err)
	}
	return use(system.Context, found)
}

// Devices lists what can be recorded, without opening any. It waits for the sound system.
func Devices() (devices []Device, err error) {
	err = withDevices(func(_ malgo.Context, found []malgo.DeviceInfo) error {
		for i := range found {
			devices = append(devices, Device{found[i].Name(), found[i].Name()})
		}
		return nil
	})
	return devices, err
}

// record returns nil once ctx is done.
func record(ctx context.Context, device string, rate int, onSamples func([]int16)) error {
	return withDevices(func(system malgo.Context, found []malgo.DeviceInfo) error {
		config := malgo.DefaultDeviceConfig(malgo.Capture)
		config.Capture.Format, config.Capture.Channels = malgo.FormatS16, 1
		config.SampleRate, config.PeriodSizeInMilliseconds = uint32(rate), uint32(fragment.Milliseconds())
		var pin runtime.Pinner
		defer pin.Unpin()
		switch i := slices.IndexFunc(found, func(d malgo.DeviceInfo) bool { return d.Name() == device }); {
		case i >= 0:
			pin.Pin(&found[i].ID)
			config.Capture.DeviceID = unsafe.Pointer(&found[i].ID)
		case device != "":
			return errUnplugged
		case len(found) == 0:
			return errNoMicrophone
		}
		return recordUntilStopped(ctx, system, config, onSamples)
	})
}

func recordUntilStopped(ctx context.Context, system malgo.Context, config malgo.DeviceConfig, onSamples func([]int16)) error {
	running, stop := context.WithCancel(ctx)
	defer stop()
	var samples []int16
	device, err := malgo.InitDevice(system, config, malgo.DeviceCallbacks{
		Stop: malgo.StopProc(stop),
		Data: func(_, bytes []byte, count uint32) {
			samples = slices.Grow(samples[:0], int(count))[:count]
			if _, err := binary.Decode(bytes, binary.NativeEndian, samples); err == nil {
				onSamples(samples)
			}
		},
	})
	if err != nil {
		return logCause(errWouldNotOpen, err)
	}
	defer device.Uninit()
	if err := device.Start(); err != nil {
		return logCause(errWouldNotOpen, err)
	}
	if <-running.Done(); ctx.Err() != nil {
		return nil
	}
	return errUnplugged
}
