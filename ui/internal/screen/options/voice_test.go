package options

import (
	"errors"
	"strings"
	"testing"
	"testing/synctest"

	"altair/net/voice"
	"altair/render/sound/mic"
	"altair/ui/internal/config"
	"altair/ui/internal/input"
	"altair/ui/internal/menu/menutest"
)

// idleVoice has no devices, and keeps its mode in the settings.
func idleVoice(settings *config.Settings) VoiceConfig {
	return VoiceConfig{
		VoiceMode: func() voice.Mode { return settings.Voice }, SetVoiceMode: func(mode voice.Mode) { settings.Voice = mode },
		RequestMic: func() {}, MicLevel: func() voice.Level { return 0 }, MicError: func() error { return nil },
		Devices: func() ([]mic.Device, error) { return nil, nil },
	}
}

func openAtVoice(t *testing.T) *screen {
	s := newTestScreen(t)
	menutest.Press(s, input.NextTab, input.NextTab, input.NextTab)
	return s
}

func TestTheMicrophoneIsRequestedOnlyOnItsTabWithVoiceOn(t *testing.T) {
	s := openAtVoice(t)
	for _, step := range []struct {
		press input.Action
		want  bool
	}{{input.Erase, false}, {input.Right, true}, {input.NextTab, false}, {input.PreviousTab, true}, {input.Left, false}} {
		wanted := false
		s.RequestMic = func() { wanted = true }
		if menutest.Press(s, step.press); wanted != step.want {
			t.Errorf("after action %d, wanted is %t", step.press, wanted)
		}
	}
}

func TestEachVoiceRowChangesItsOwnSetting(t *testing.T) {
	s := openAtVoice(t)
	s.microphones = micList{connected: []mic.Device{{ID: "usb", Name: "Headset"}}, nextPollAt: micPollInterval}
	menutest.Press(s, input.Left, input.Down, input.Right, input.Down, input.Down, input.Right, input.Down, input.Left)
	if got := s.Settings; got.Voice != voice.OpenMic || got.Microphone != "usb" || got.VoiceGate != 0.4 || got.VoiceVolume != 0.95 {
		t.Errorf("got %+v", got)
	}
}

func TestAChosenMicrophoneKeepsItsNameWhileUnplugged(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var m micList
		for _, step := range []struct {
			plugged []mic.Device
			want    string
		}{
			{nil, "Unplugged: usb"},
			{[]mic.Device{{ID: "usb", Name: "Big\n\xffMic\x1b"}}, "Big Mic"},
			{nil, "Unplugged: Big Mic"},
		} {
			for range 2 { // to ask, and to take the answer
				m.poll(m.nextPollAt, func() ([]mic.Device, error) { return step.plugged, nil })
				synctest.Wait()
			}
			if devices, chosen := m.choices("usb"); devices[chosen].Name != step.want {
				t.Errorf("got %q, want %q", devices[chosen].Name, step.want)
			}
		}
	})
}

func TestTheVoiceTabShowsDeviceErrors(t *testing.T) {
	s := openAtVoice(t)
	s.Settings.Voice, s.MicError = voice.OpenMic, func() error { return errors.New("it broke") }
	for silent, want := range map[bool][2]string{
		false: {"You can hear the others, but cannot speak: it broke.", "headphones"},
		true:  {"You cannot speak: it broke.", "voices cannot be heard"},
	} {
		s.NoSoundDevice = func() bool { return silent }
		if got := s.voiceStatusLines(); len(got) != 2 || got[0].text != want[0] || !strings.Contains(got[1].text, want[1]) {
			t.Errorf("got %v, want %q", got, want)
		}
	}
}
