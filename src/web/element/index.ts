import { defineElement } from './element.js';

/** The build puts here all the CSS that the element's modules import. */
declare const ELEMENT_STYLES: string;

defineElement(ELEMENT_STYLES);
