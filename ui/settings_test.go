package ui

import (
	"testing"

	"altair/game/world"
	"altair/net/voice"
	"altair/render"
	"altair/render/sound"
	"altair/ui/internal/canvas"
	"altair/ui/internal/home"
	"altair/ui/internal/input"
)

// savedAfter is the settings on disk once a window that was given a mode by flag has closed.
func savedAfter(t *testing.T, byFlag voice.Mode, play func(*app)) home.Settings {
	folder := home.Folder(t.TempDir())
	a := &app{speaker: new(sound.Speaker), backdrop: &backdrop{scene: new(render.Scene)}}
	a.Keys, a.Canvas = new(input.Reader), new(canvas.Canvas)
	a.Settings, a.Voice = folder.LoadSettings(), &byFlag
	a.Keeper = folder.NewSettingsSaver(a.Settings, func(world.Name) {})
	play(a)
	a.Keeper.Close()
	return folder.LoadSettings()
}

func TestTheVoiceFlagIsNeverSaved(t *testing.T) {
	saved := savedAfter(t, voice.OpenMic, func(a *app) {
		if a.changeSettings(func(s *home.Settings) { s.HideCode = true }); a.voiceMode() != voice.OpenMic {
			t.Errorf("the mode in use is %v", a.voiceMode())
		}
	})
	if !saved.HideCode || saved.Voice != home.DefaultSettings().Voice {
		t.Errorf("saved %+v", saved)
	}
}

func TestAVoiceModeChosenInTheWindowBeatsTheFlagAndIsSaved(t *testing.T) {
	saved := savedAfter(t, voice.Off, func(a *app) {
		if a.setVoiceMode(voice.OpenMic); a.voiceMode() != voice.OpenMic {
			t.Errorf("the mode in use is %v", a.voiceMode())
		}
	})
	if saved.Voice != voice.OpenMic {
		t.Errorf("saved the mode %v", saved.Voice)
	}
}
