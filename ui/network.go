package ui

import (
	"reflect"

	"altair/net/probe"
	"altair/net/rtc"
	"altair/ui/internal/home"
	"altair/ui/internal/options"
)

// ServiceUser is a Launcher that goes online. Its methods are called from the window's goroutine.
type ServiceUser interface {
	// Services are those that the next game will use.
	Services() rtc.Services
	SetServices(rtc.Services)
}

// testNetwork opens the settings at the Network tab, with its test under way.
func (a *app) testNetwork() { a.open(options.NewAtTest(a.settingsWindow())) }

func (a *app) networkTab() options.Network {
	return options.Network{Services: a.services, ByFlags: !a.usesServicesOf(a.Settings), Test: probe.Run}
}

func (a *app) services() rtc.Services {
	if launcher, online := a.Launcher.(ServiceUser); online {
		return launcher.Services()
	}
	return rtc.Services{}
}

// usesServicesOf is false where flags have replaced them.
func (a *app) usesServicesOf(settings home.Settings) bool {
	return reflect.DeepEqual(a.services(), settings.Services())
}

// followServices hands a change of the settings on to the next game.
func (a *app) followServices(before home.Settings) {
	if launcher, online := a.Launcher.(ServiceUser); online && a.usesServicesOf(before) && !a.usesServicesOf(a.Settings) {
		launcher.SetServices(a.Settings.Services())
	}
}
