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
	listEvery         = 2 * fixed.Second
	longestDeviceName = 80 // characters
)

// microphones lists the devices off the window's thread, since a sound system may be slow to answer.
type microphones struct {
	plugged []mic.Device
	listed  bool
	earlier []mic.Device // the last list that had the chosen one, for its name

	listing task.Errand[[]mic.Device]
	dueAt   fixed.Ticks
}

// follow takes the latest list, and asks for another every so often.
func (m *microphones) follow(now fixed.Ticks, list func() ([]mic.Device, error)) {
	if devices, ok := m.listing.Done(); ok {
		m.plugged, m.listed, m.dueAt = devices, true, now+listEvery
	}
	if m.listing.Busy() || now < m.dueAt {
		return
	}
	m.listing.Start(func() []mic.Device {
		devices, _ := list() // the microphone meets the same trouble, and tells of it
		return devices
	})
}

// offer is the devices to choose among, with names fit to draw. The chosen one is always there.
func (m *microphones) offer(id string) (devices []mic.Device, chosen int) {
	isChosen := func(d mic.Device) bool { return d.ID == id }
	devices = []mic.Device{{Name: "System default"}}
	for _, device := range m.plugged {
		devices = append(devices, mic.Device{ID: device.ID, Name: legible(cmp.Or(device.Name, device.ID))})
	}
	if chosen = slices.IndexFunc(devices, isChosen); chosen >= 0 {
		m.earlier = devices
		return devices, chosen
	}
	missing := mic.Device{ID: id, Name: legible(id)}
	if i := slices.IndexFunc(m.earlier, isChosen); i >= 0 {
		missing = m.earlier[i]
	}
	if m.listed {
		missing.Name = "Unplugged: " + missing.Name
	}
	return append(devices, missing), len(devices)
}

// legible makes one short line of whatever a driver calls its device.
func legible(name string) string {
	words := strings.FieldsFunc(strings.ToValidUTF8(name, " "), func(r rune) bool { return r == ' ' || !unicode.IsGraphic(r) })
	text := []rune(strings.Join(words, " "))
	return string(text[:min(len(text), longestDeviceName)])
}
