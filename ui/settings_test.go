package ui

import (
	"testing"

	"altair/game/world"
	"altair/net/voice"
	"altair/render"
	"altair/render/sound"
	"altair/ui/internal/canvas"
	"altair/ui/internal/config"
	"altair/ui/internal/input"
	"altair/ui/internal/save"
)

// savedAfter is the settings on disk once a window that was given a mode by flag has closed.
func savedAfter(t *testing.T, byFlag voice.Mode, play func(*app)) config.Settings {
	folder := save.Folder(t.TempDir())
	a := &app{speaker: new(sound.Speaker), backdrop: &backdrop{scene: new(render.Scene)}}
	a.Keys, a.Canvas = new(input.Reader), new(canvas.Canvas)
	a.Settings, a.Voice = folder.SettingsFile().Load(), &byFlag
	a.Keeper = folder.SettingsFile().NewSaver(a.Settings, func(world.Name) {})
	play(a)
	a.Keeper.Close()
	return folder.SettingsFile().Load()
}

func TestTheVoiceFlagIsNeverSaved(t *testing.T) {
	saved := savedAfter(t, voice.OpenMic, func(a *app) {
		if a.changeSettings(func(s *config.Settings) { s.HideCode = true }); a.voiceMode() != voice.OpenMic {
			t.Errorf("the mode in use is %v", a.voiceMode())
		}
	})
	if !saved.HideCode || saved.Voice != config.Defaults().Voice {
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
