import '../../languages/ja.js';
import '../surface/messages.ja.js';
