"""The phone pages."""

from fastapi import APIRouter

router = APIRouter()
