package settings

import (
	"errors"
	"testing"
	"testing/synctest"

	"altair/data/msg"
	"altair/net/voice"
	"altair/render/sound/mic"
	"altair/ui/internal/action"
	"altair/ui/internal/config"
	"altair/ui/internal/i18n"
	"altair/ui/internal/menu"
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
	menutest.Press(s, action.NextTab, action.NextTab, action.NextTab)
	return s
}

func TestTheMicrophoneIsRequestedOnlyOnItsTabWithVoiceOn(t *testing.T) {
	s := openAtVoice(t)
	for _, step := range []struct {
		press action.Action
		want  bool
	}{{action.Erase, false}, {action.Right, true}, {action.NextTab, false}, {action.PreviousTab, true}, {action.Left, false}} {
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
	menutest.Press(s, action.Left, action.Right, action.Right) // Left must not wrap from Off to an open microphone
	menutest.Press(s, action.Down, action.Right, action.Down, action.Down, action.Right, action.Down, action.Left)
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
			{nil, i18n.T("settings.unplugged", "usb")},
			{[]mic.Device{{ID: "usb", Name: "Big\n\xffMic\x1b"}}, "Big Mic"},
			{nil, i18n.T("settings.unplugged", "Big Mic")},
		} {
			for range 2 { // once to request the list, and once to receive it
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
	menutest.InEachLanguage(t, func(t *testing.T, ctx *menu.Context) {
		s, cause := newTestScreenIn(ctx), msg.ID("mic.not_built_in")
		s.tabs.Active, s.Settings.Voice, s.MicError = int(config.VoiceTab), voice.OpenMic, func() error { return cause }
		for silent, want := range map[bool][2]msg.ID{
			false: {"settings.mic_error", "settings.headphones"},
			true:  {"settings.mic_error_no_sound", "settings.voices_unheard"},
		} {
			s.NoSoundDevice = func() bool { return silent }
			got := s.voiceStatusLines()
			if len(got) != 2 || got[0].message.ID != want[0] || !errors.Is(got[0].message, cause) || got[1].message.ID != want[1] {
				t.Errorf("got %v, want %q", got, want)
			}
			s.checkText(t)
		}
	})
}
