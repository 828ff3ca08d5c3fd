package ui

import (
	"reflect"

	"altair/net/probe"
	"altair/ui/internal/config"
	"altair/ui/internal/screen/settings"
)

// testNetwork opens the settings at the Network tab, with its test under way.
func (a *app) testNetwork() { a.open(settings.NewWithNetworkTest(a.settingsWindow())) }

func (a *app) networkTab() settings.NetworkConfig {
	return settings.NetworkConfig{Services: a.Launcher.Services, SetByFlags: !a.usesServicesOf(a.Settings), RunTest: probe.Run}
}

// usesServicesOf is false where flags have replaced them.
func (a *app) usesServicesOf(settings config.Settings) bool {
	return reflect.DeepEqual(a.Launcher.Services(), settings.Services())
}

// followServices hands a change of the settings on to the next game, unless flags have the last word.
func (a *app) followServices(before config.Settings) {
	if now := a.Settings.Services(); !reflect.DeepEqual(now, before.Services()) && a.usesServicesOf(before) {
		a.Launcher.SetServices(now)
	}
}
