import { render } from 'preact';
import { followHealth } from './api/health.js';
import { App } from './shell/app.js';
import { followStoredKey } from './state/key.js';
import { followLocation } from './state/navigation.js';
import { followTheme } from './state/theme.js';
import { ignoreSecondClicks } from './ui/clicks.js';

followTheme();
followStoredKey();
followLocation();
followHealth();
ignoreSecondClicks();
render(<App />, document.getElementById('explorer')!);
