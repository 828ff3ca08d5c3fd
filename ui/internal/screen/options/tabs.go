package options

import (
	"fmt"
	"image"

	"altair/assets"
	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/config"
	"altair/ui/internal/i18n"
	"altair/ui/internal/widget"
	"altair/ui/internal/words"
)

// tab is a page of the sheet. One without a preview has its rows in two columns.
type tab struct {
	label       string
	rows        []row
	drawPreview func(s *screen, box image.Rectangle)
	firstFocus  int
	hasCaptions bool // it has so few rows that each has its explanation under it

	note          string                               // under the rows
	previewWidth  int                                  // 0 for the usual
	updatePreview func(s *screen, box image.Rectangle) // updates the preview, and declares any controls of its own
}

var tabs = []tab{
	// The name's field would take the keys that turn the tabs.
	{label: "Game", drawPreview: (*screen).drawGamePreview, firstFocus: 1, hasCaptions: true, rows: []row{
		{description: "What your friends see over your hero, from your next session on.", update: (*screen).editName},
		toggleRow("Damage numbers", "The damage of each hit, in the colour of whoever dealt it.",
			func(s *config.Settings) *bool { return &s.DamageNumbers }),
		toggleRow("Pickup circles", "A faint circle shows how far each hero reaches for gems.",
			func(s *config.Settings) *bool { return &s.PickupCircles }),
		toggleRow("Hide invite codes", "For streaming: no code is drawn anywhere. Copy and paste still work.",
			func(s *config.Settings) *bool { return &s.HideCode }),
		buttonRow("First-run lessons", "Show again", "Teach moving, gems, cards, pings and revival again, a line each.", (*screen).resetTutorial),
	}},
	{label: "Display", drawPreview: (*screen).drawDisplayPreview, rows: []row{
		toggleRow("Fullscreen", "Fill the screen. Alt+Enter does the same at any time.",
			func(s *config.Settings) *bool { return &s.Fullscreen }),
		toggleRow("Vsync", "Draw in step with the display. Off is a little more prompt, and may tear.",
			func(s *config.Settings) *bool { return &s.VSync }),
		{description: "The size of the bars, cards and minimap in a run.", update: (*screen).updateHUDSizeRow},
		toggleRow("Screen shake", "The view shakes on heavy blows.",
			func(s *config.Settings) *bool { return &s.Shake }),
		toggleRow("Flashes", "Hits and blasts flash. Turn this off if flashing light troubles you.",
			func(s *config.Settings) *bool { return &s.Flashes }),
		sliderRow("Your effects", "How solid your own weapons look.",
			func(s *config.Settings) *float64 { return &s.OwnEffects }),
		sliderRow("Teammates' effects", "How solid the others' weapons look. Fainter ones leave the enemies easier to see.",
			func(s *config.Settings) *float64 { return &s.TeamEffects }),
		{description: "Players' colours that stay apart with each kind of colour blindness.", update: (*screen).updatePaletteRow},
	}},
	{label: "Sound", drawPreview: (*screen).drawVolumePreview, hasCaptions: true, rows: []row{
		withSampleSound(sliderRow("Master volume", "Everything that you hear.",
			func(s *config.Settings) *float64 { return &s.MasterVolume })),
		sliderRow("Music", "The themes of the menus, the run and the bosses.",
			func(s *config.Settings) *float64 { return &s.MusicVolume }),
		withSampleSound(sliderRow("Effects", "Weapons, pickups, warnings, pings and menus.",
			func(s *config.Settings) *float64 { return &s.EffectsVolume })),
	}},
	voiceTab,
	{label: "Controls", rows: controlRows()},
	networkTab,
}

func (s *screen) editName(box image.Rectangle) {
	if !s.editTextField(box, "Name", &s.name) {
		return
	}
	name, err := world.NewName(s.name.Text)
	if err != nil {
		s.status = statusLine{canvas.Bad, words.AsSentence(i18n.Error(err))}
		return
	}
	s.status, s.PlayerName = statusLine{}, name.String()
	s.Rename(name)
}

func (s *screen) resetTutorial() {
	s.ChangeSettings(func(settings *config.Settings) { settings.SeenHints = nil })
	s.status = statusLine{canvas.Good, "The lessons will be shown again as they come up."}
}

// updateHUDSizeRow works in whole percents, so that the file gets 0.85 and never 0.8500000000000001.
func (s *screen) updateHUDSizeRow(box image.Rectangle) {
	const hudStep = 5 // percent
	size := toPercent(s.Settings.HUDSize)
	if step := s.form.Choice(box, "HUD size", fmt.Sprintf("%d%%", size), false); step != 0 {
		s.ChangeSettings(func(settings *config.Settings) {
			settings.HUDSize = min(max(float64(size+step*hudStep)/100, config.MinHUDSize), config.MaxHUDSize)
		})
	}
}

var paletteNames = [len(assets.PaletteKeys)]string{assets.Standard: "Standard", assets.RedGreen: "Red-green", assets.BlueYellow: "Blue-yellow"}

func (s *screen) updatePaletteRow(box image.Rectangle) {
	if step := s.form.Choice(box, "Colour-blind palette", paletteNames[s.Settings.Palette], false); step != 0 {
		s.ChangeSettings(func(settings *config.Settings) {
			settings.Palette = widget.Cycle(settings.Palette, step, len(paletteNames))
		})
	}
}
