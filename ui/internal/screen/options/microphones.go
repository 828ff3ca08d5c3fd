package options

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"altair/data/fixed"
	"altair/render/sound/mic"
	"altair/ui/internal/task"
)

const (
	micPollInterval     = 2 * fixed.Second
	maxDeviceNameLength = 80 // characters
)

// micList lists the devices off the window's thread, since a sound system may be slow to answer.
type micList struct {
	connected []mic.Device
	listed    bool
	previous  []mic.Device // the last list that had the chosen one, for its name

	listTask   task.Task[[]mic.Device]
	nextPollAt fixed.Ticks
}

// poll takes the latest list, and asks for another every so often.
func (m *micList) poll(now fixed.Ticks, list func() ([]mic.Device, error)) {
	if devices, ok := m.listTask.Poll(); ok {
		m.connected, m.listed, m.nextPollAt = devices, true, now+micPollInterval
	}
	if m.listTask.Busy() || now < m.nextPollAt {
		return
	}
	m.listTask.Start(func() []mic.Device {
		devices, _ := list() // the microphone meets the same trouble, and tells of it
		return devices
	})
}

// choices is the devices to choose among, with names fit to draw. The chosen one is always there.
func (m *micList) choices(id string) (devices []mic.Device, chosen int) {
	isChosen := func(d mic.Device) bool { return d.ID == id }
	devices = []mic.Device{{Name: "System default"}}
	for _, device := range m.connected {
		devices = append(devices, mic.Device{ID: device.ID, Name: sanitizeDeviceName(cmp.Or(device.Name, device.ID))})
	}
	if chosen = slices.IndexFunc(devices, isChosen); chosen >= 0 {
		m.previous = devices
		return devices, chosen
	}
	missing := mic.Device{ID: id, Name: sanitizeDeviceName(id)}
	if i := slices.IndexFunc(m.previous, isChosen); i >= 0 {
		missing = m.previous[i]
	}
	if m.listed {
		missing.Name = "Unplugged: " + missing.Name
	}
	return append(devices, missing), len(devices)
}

// sanitizeDeviceName makes one short line of whatever a driver calls its device.
func sanitizeDeviceName(name string) string {
	words := strings.FieldsFunc(strings.ToValidUTF8(name, " "), func(r rune) bool { return r == ' ' || !unicode.IsGraphic(r) })
	text := []rune(strings.Join(words, " "))
	return string(text[:min(len(text), maxDeviceNameLength)])
}
