package ui

import (
	"github.com/hajimehoshi/ebiten/v2"

	"altair/game/world"
	"altair/render"
	"altair/ui/internal/config"
	"altair/ui/internal/screen/settings"
)

// changeSettings applies a change at once, and has it saved.
func (a *app) changeSettings(change func(*config.Settings)) {
	before := a.Settings
	change(&a.Settings)
	// Only on a change, since the system has its own ways in and out of fullscreen.
	if a.Settings.Fullscreen != before.Fullscreen || a.Settings.VSync != before.VSync {
		a.applyDisplay()
	}
	a.applySettings()
	a.followServices(before)
	a.Settings.Name = a.Name
	a.Keeper.Save(a.Settings)
}

func (a *app) applyDisplay() {
	ebiten.SetFullscreen(a.Settings.Fullscreen)
	ebiten.SetVsyncEnabled(a.Settings.VSync)
}

func (a *app) applySettings() {
	s := &a.Settings
	a.speaker.SetVolumes(s.MasterVolume*s.MusicVolume, s.MasterVolume*s.EffectsVolume)
	a.Keys.Bindings = s.Bindings
	a.Canvas.Palette = s.Palette
	a.backdrop.scene.Palette, a.backdrop.scene.Flashes = s.Palette, s.Flashes
	if a.visit != nil && a.visit.scene != nil {
		a.visit.scene.Options = render.Options(s.SceneOptions)
	}
}

func (a *app) settingsWindow() settings.Config {
	return settings.Config{
		Context: &a.Context, Settings: &a.Settings, ChangeSettings: a.changeSettings,
		PlayerName: a.Name, Rename: a.rename, HeroLook: a.Rules.Classes[a.Class].Look,
		SaveNotice: a.Keeper.Notice, NoSoundDevice: a.speaker.IsSilent, NetworkConfig: a.networkTab(), VoiceConfig: a.voiceTab(),
	}
}

func (a *app) rename(name world.Name) {
	a.changeSettings(func(*config.Settings) { a.Name = name.String() })
}
