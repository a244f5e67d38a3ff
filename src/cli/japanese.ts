import '../languages/ja.js';
import './genres-messages.ja.js';
import './printing-messages.ja.js';
