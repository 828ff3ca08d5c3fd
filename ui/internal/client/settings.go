package client

import (
	"sync"

	"altair/data"
	"altair/data/msg"
	"altair/game/world"
	"altair/net/serverlist"
	"altair/net/voice"
	"altair/ui/internal/config"
)

// ChangeSettings applies a change at once, and saves it in the background together with the name.
func (c *Client) ChangeSettings(change func(*config.Settings)) {
	change(&c.Settings)
	saved := c.Settings
	saved.Name = c.Name
	c.settingsSaver.Save(saved)
}

// Rename sets the name and saves it. Setting Name alone saves it only when a game starts.
func (c *Client) Rename(name world.Name) {
	c.Name = name.String()
	c.ChangeSettings(func(*config.Settings) {})
}

// ReloadProfile takes the name and the stage from the player's files, which an import has changed.
func (c *Client) ReloadProfile() {
	c.stopFriendWatch() // it starts again with the imported key
	c.Name = c.Player.Profile.SavedName().String()
	c.selectStage(c.Player.Profile.Stage())
}

// SettingsNotice says why settings are not being saved, if they are not.
func (c *Client) SettingsNotice() msg.Message { return c.settingsSaver.Notice() }

// Services are those that the next game or search will use.
func (c *Client) Services() serverlist.Services {
	return EffectiveServices(c.options.Services, c.Settings)
}

// ServicesOverridden reports whether flags chose the services, so that the settings have no effect.
func (c *Client) ServicesOverridden() bool { return c.options.Services != nil }

// EffectiveServices is the settings' services, unless there is an override.
func EffectiveServices(override *serverlist.Services, settings config.Settings) serverlist.Services {
	if override != nil {
		return *override
	}
	return settings.Services()
}

// VoiceMode is the flag's until the player picks one, and otherwise the setting's.
func (c *Client) VoiceMode() voice.Mode {
	if c.options.Voice != nil {
		return *c.options.Voice
	}
	return c.Settings.Voice
}

func (c *Client) SetVoiceMode(mode voice.Mode) {
	c.options.Voice = nil
	c.ChangeSettings(func(s *config.Settings) { s.Voice = mode })
}

// changeFilter saves a value only when it changes, so that flags alone leave the files as they are.
// Background goroutines call it.
type changeFilter[T world.Name | data.ClassID] struct {
	mu   sync.Mutex
	last T
	save func(T)
}

func (f *changeFilter[T]) saveIfChanged(value T) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if value != f.last {
		f.last = value
		f.save(value)
	}
}
